fn main() {
    // `sqlx::migrate!` embeds this folder, but cannot notice a new file in it.
    println!("cargo::rerun-if-changed=../../migrations");
}
