//! A real pseudo-terminal, and an emulator that shows what a person would see in it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{BINARY, Home};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Terminal {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_at_start: String,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
}

impl Terminal {
    /// Starts `dice` in 80 columns and 24 rows.
    pub(crate) fn new(home: &Home, args: &str) -> Self {
        Self::with(home, args, 80, &[])
    }

    pub(crate) fn with(home: &Home, args: &str, columns: u16, variables: &[(&str, &str)]) -> Self {
        let size = PtySize { rows: 24, cols: columns, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios());

        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        command.cwd(home.path(""));
        command.env_clear();
        command.env("TERM", "xterm");
        home.environment().iter().for_each(|(name, value)| command.env(name, value));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let [rows, columns] = [size.rows, size.cols].map(|n| n.try_into().unwrap());
        let (keys, emulator) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(rows, columns, 9999));
        Self { pty, child, keys, output, emulator, modes_at_start, written: Vec::new() }
    }

    /// Types `keys`, and gives the screen once it shows `text`.
    #[track_caller]
    pub(crate) fn press(&mut self, keys: &str, text: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait_for(text)
    }

    /// Gives the screen once it shows `text`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        while !self.screen().contains(text) {
            assert!(self.absorb(PATIENCE), "never saw {text:?} in:\n{}", self.screen());
        }
        // The rest of a frame may be a moment behind.
        while self.absorb(Duration::from_millis(20)) {}
        self.screen()
    }

    fn absorb(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.emulator.process(&bytes);
        self.written.extend(bytes);
        true
    }

    fn screen(&self) -> String {
        let screen = self.emulator.screen();
        let rows: Vec<_> =
            screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    /// Types `keys` and waits for the program to end. Checks that it left the terminal as it found
    /// it, and gives its exit status and all that can still be seen or scrolled back to.
    #[track_caller]
    pub(crate) fn finish(&mut self, keys: &str) -> (u32, String) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        let status = (0..3000).find_map(|_| {
            self.absorb(PATIENCE / 3000);
            self.child.try_wait().unwrap()
        });
        let status = status.unwrap_or_else(|| panic!("still running:\n{}", self.screen()));
        // The terminal keeps its order, so once this mark is through, so is all that came before.
        let mut mark = CommandBuilder::new("echo");
        mark.arg("[ended]");
        self.pty.slave.spawn_command(mark).unwrap().wait().unwrap();
        let mut seen = self.wait_for("[ended]");

        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.pty.master.get_termios()), self.modes_at_start);
        for rows_back in (20..400).step_by(20) {
            self.emulator.screen_mut().set_scrollback(rows_back);
            seen += &self.screen();
        }
        (status.exit_code(), seen)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
