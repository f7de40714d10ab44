//! Cargo's build script. The program works without anything that it adds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const ICON: &str = "packaging/windows/simon.ico";
const MANIFEST: &str = "packaging/windows/simon.manifest";
const CODE_ORDER: &str = "packaging/linux/code-order.ld";
/// Set for a program that will run on other machines than the one that builds it.
const PORTABLE: &str = "SIMON_PORTABLE";

fn main() {
    for file in [ICON, MANIFEST, CODE_ORDER] {
        println!("cargo::rerun-if-changed={file}");
    }
    println!("cargo::rerun-if-env-changed={PORTABLE}");
    match variable("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => add_resources(),
        "linux" if variable("PROFILE") == "release" => load_fewer_pages(),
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

fn load_fewer_pages() {
    // The code that a launch runs is put together.
    let script = Path::new(&variable("CARGO_MANIFEST_DIR")).join(CODE_ORDER);
    let mut arguments = vec![format!("-T{}", script.display())];
    // The list of addresses to fix at launch is packed, which only glibc 2.36 and later can read.
    if variable(PORTABLE).is_empty() {
        arguments.push("-Wl,-z,pack-relative-relocs".to_owned());
    }
    for argument in arguments.iter().filter(|argument| works_here(argument)) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// Not every linker or system takes every argument, so an empty program is linked with it and run.
fn works_here(argument: &str) -> bool {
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
    let succeeds =
        |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    is_written && succeeds(&mut rustc) && succeeds(&mut Command::new(folder.join("empty")))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
