//! What all commands do alike: printing, waiting for work, and ending.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

/// A failure is one line for standard error.
pub type CliResult<T = ()> = Result<T, String>;

pub fn exit_code(done: CliResult<ExitCode>) -> ExitCode {
    done.unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

/// It stops without an error when a reader such as `head` has gone.
pub fn print(lines: impl IntoIterator<Item = impl Display>) -> CliResult {
    let mut out = io::stdout().lock();
    match lines.into_iter().try_for_each(|line| writeln!(out, "{line}")) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}")),
        _ => Ok(()),
    }
}

pub fn block_on<T>(work: impl Future<Output = CliResult<T>>) -> CliResult<T> {
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let done = runtime.block_on(work);
    // A rehearsal's read of standard input never ends by itself.
    runtime.shutdown_background();
    done
}
