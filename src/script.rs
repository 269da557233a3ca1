//! What the client and the page's own script, in `script/`, tell each other.

use wasm_bindgen::prelude::wasm_bindgen;

/// Every response names the server's build in this header.
pub const BUILD_HEADER: &str = "alibi-build";

#[wasm_bindgen(js_namespace = alibi)]
extern "C" {
    /// A server has named its build. If that is not the page's own, the page may reload.
    #[wasm_bindgen(js_name = heardBuild)]
    pub fn heard_build(build: &str);
}
