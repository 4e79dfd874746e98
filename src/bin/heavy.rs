//! Every page that needs the rules of chess. The shell fetches it on first use.

fn main() {
    #[cfg(target_arch = "wasm32")]
    blunderscope::start_heavy();
}
