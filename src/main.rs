//! The `wordpath` program. Its body is the library's `cli` module.

fn main() -> std::process::ExitCode {
    wordpath::run_program()
}
