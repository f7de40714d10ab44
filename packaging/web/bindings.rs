//! Makes the JavaScript through which a page calls the program: `bindings PROGRAM.wasm OUT`.
//!
//! This is the part of the `wasm-bindgen` command that we need. The rest takes minutes to build.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [program, out] = &arguments[..] else {
        return Err("usage: bindings PROGRAM.wasm OUT".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(program)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
