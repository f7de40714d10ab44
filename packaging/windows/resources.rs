//! The build script. For Windows it links in the icon, the version and the manifest.

const ICON: &str = "packaging/windows/simon.ico";
const MANIFEST: &str = "packaging/windows/simon.manifest";

fn main() {
    println!("cargo::rerun-if-changed=packaging/windows");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let outcome = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Simon")
        .set("FileDescription", "Simon")
        .compile();
    // The games run without them, and `cargo check` must not need a resource compiler.
    if let Err(error) = outcome {
        println!("cargo::warning=there will be no icon, version or manifest: {error}");
    }
}
