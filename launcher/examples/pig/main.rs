//! Pig, with all that `dice` gives a game: `cargo run -p launcher --example pig`.

#[path = "../../../crates/dice-core/examples/pig/game.rs"]
mod game;

fn main() -> std::process::ExitCode {
    launcher::Launcher::new("pig")
        .game::<game::Pig>(include_str!("pig.toml"), include_str!("pig.txt"))
        .run()
}
