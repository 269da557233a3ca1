//! Cuts the client into a main module and the bundles that `crates/web/src/pages/bundles.rs` declares.

use std::{collections::BTreeMap, fs, path::Path};

use wasm_split_cli_support::Options;
use wasmparser::{BinaryReader, KnownCustom, Linking, Parser, Payload, SymbolInfo};

use crate::Outcome;

/// Loads the bundles. `script/boot.js` knows it by this name too.
const LOADER: &str = "./bundles.js";

const ASYNC_HYDRATION: &str = "tachys::view::any_view::IntoAny>::into_any::hydrate_async";

/// Fills `folder` with `{name}.js`, `{name}_bg.wasm`, the loader and the bundles' files, and lists those as JSON.
pub fn cut(mut module: Vec<u8>, name: &str, folder: &Path) -> Outcome<String> {
    forgo_async_hydration(&mut module)?;
    let (main, main_script) = (folder.join("main.wasm"), format!("./{name}.js"));
    let mut options = Options::new(&module);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.link_name, options.main_module) = (LOADER, &main_script);
    let split = wasm_split_cli_support::transform(options)?;

    wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes(name, fs::read(&main)?)
        .web(true)?
        .keep_lld_exports(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    fs::remove_file(&main)?;

    // The linker pads every index to five bytes. Writing a module anew shortens them.
    let mut plain = walrus::ModuleConfig::new();
    plain.generate_name_section(false).generate_producers_section(false);
    for path in &split.split_modules {
        fs::write(path, plain.parse_file(path)?.emit_wasm())?;
    }

    // The page's script has begun some of the downloads, and notices an upgrade.
    let loader = folder.join(LOADER);
    fs::write(&loader, format!("const fetch = alibi.request;\n{}", fs::read_to_string(&loader)?))?;

    let bundles: BTreeMap<_, _> = split.prefetch_map.into_iter().collect();
    Ok(format!("{bundles:?}"))
}

/// Leptos compiles each view a second time for `hydrate_lazy`, which Alibi never calls, and has no option against it.
/// docs/performance.md gives the cost. This points all those functions' symbols at one, so the others are left out.
fn forgo_async_hydration(module: &mut [u8]) -> Outcome {
    let mut symbols = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Linking(parts) = section.as_known() else { continue };
        for part in parts {
            let Linking::SymbolTable(table) = part? else { continue };
            for symbol in table.into_iter_with_offsets() {
                if let (at, SymbolInfo::Func { index, name: Some(name), .. }) = symbol?
                    && is_async_hydration(name)
                {
                    symbols.push((usize::try_from(at)?, index));
                }
            }
        }
    }
    // The lowest index fits in the place of any other.
    let kept = symbols.iter().map(|&(_, index)| index).min().ok_or(format!(
        "the client has no function {ASYNC_HYDRATION}. If Leptos has renamed or dropped it, do so in build/bundles.rs"
    ))?;
    for (at, _) in symbols {
        // A symbol is a kind, flags and an index, in LEB128.
        let mut reader = BinaryReader::new(&module[at..], 0);
        reader.read_u8()?;
        reader.read_var_u32()?;
        let start = at + reader.current_position();
        reader.read_var_u32()?;
        let end = at + reader.current_position();
        for (place, byte) in module[start..end].iter_mut().enumerate() {
            *byte = (*byte & 0x80) | ((kept >> (7 * place)) as u8 & 0x7f);
        }
    }
    Ok(())
}

/// Whether the symbol is that function itself, and not a closure in it, under either of rustc's manglings.
fn is_async_hydration(symbol: &str) -> bool {
    let name = format!("{:#}", rustc_demangle::demangle(symbol));
    let rest = name.split_once(" as ").and_then(|(_, path)| path.strip_prefix(ASYNC_HYDRATION));
    rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('>'))
}
