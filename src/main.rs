fn main() -> std::process::ExitCode {
    alibi::cli::run()
}
