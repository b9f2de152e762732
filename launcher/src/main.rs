//! The `dice` program.

fn main() -> std::process::ExitCode {
    launcher::Launcher::new("dice").standard_games().run()
}
