//! Cargo's build script. It gives the Windows program its icon, version and manifest.

const ICON: &str = "packaging/windows/simon.ico";
const MANIFEST: &str = "packaging/windows/simon.manifest";

fn main() {
    extract_tutorial();
    for file in [ICON, MANIFEST] {
        println!("cargo::rerun-if-changed={file}");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        add_resources();
    }
}

/// `cargo check` must not need a resource compiler, so a failure is only a warning.
fn add_resources() {
    let outcome = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Simon")
        .set("FileDescription", "Simon")
        .compile();
    if let Err(error) = outcome {
        println!("cargo::warning=there will be no icon, version or manifest: {error}");
    }
}

/// The tests run the code that is in the page itself, so the two cannot differ.
fn extract_tutorial() {
    const PAGE: &str = "docs/write-a-game.md";
    println!("cargo::rerun-if-changed={PAGE}");
    let page = std::fs::read_to_string(PAGE).expect("the page is part of the source");
    let folder = std::env::var("OUT_DIR").expect("Cargo sets it");
    for language in ["rust", "ftl"] {
        let blocks = page
            .split("```")
            .filter_map(|block| block.strip_prefix(language));
        std::fs::write(
            format!("{folder}/tutorial.{language}"),
            String::from_iter(blocks),
        )
        .expect("Cargo made the folder");
    }
}
