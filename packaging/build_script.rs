//! Cargo's build script. It gives the Windows program its icon, version and manifest.

const ICON: &str = "packaging/windows/simon.ico";
const MANIFEST: &str = "packaging/windows/simon.manifest";

fn main() {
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
