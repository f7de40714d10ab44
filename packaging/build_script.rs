//! Cargo's build script. The program works without anything that it adds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const ICON: &str = "packaging/windows/simon.ico";
const MANIFEST: &str = "packaging/windows/simon.manifest";
const CODE_ORDER: &str = "packaging/linux/code-order.ld";

fn main() {
    for file in [ICON, MANIFEST, CODE_ORDER] {
        println!("cargo::rerun-if-changed={file}");
    }
    match variable("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => add_resources(),
        "linux" if variable("PROFILE") == "release" => order_code(),
        _ => {}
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

/// Puts together the code that a launch runs, so that far fewer pages are loaded.
fn order_code() {
    let script = Path::new(&variable("CARGO_MANIFEST_DIR")).join(CODE_ORDER);
    let argument = format!("-T{}", script.display());
    if linker_takes(&argument) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// Not every linker reads such a script, so an empty program is linked with it first.
fn linker_takes(argument: &str) -> bool {
    let folder = PathBuf::from(variable("OUT_DIR"));
    let source = folder.join("empty.rs");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(&source).arg("--out-dir").arg(&folder);
    rustc.args(["--target", &variable("TARGET")]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\u{1F}'));
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    rustc.arg(format!("-Clink-arg={argument}"));
    let is_written = std::fs::write(&source, "fn main() {}").is_ok();
    is_written && rustc.output().is_ok_and(|output| output.status.success())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
