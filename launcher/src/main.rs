//! The `dice` program.

fn main() -> std::process::ExitCode {
    launcher::main()
}
