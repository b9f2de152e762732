//! An outside player for the tests of `simulate`, which compile it. Its first argument says how it
//! behaves, and all that it reads is copied to the file that its second names.

use std::io::{Write, stdin};
use std::time::Duration;
use std::{env, fs, process, thread};

fn main() {
    let args: Vec<_> = env::args().collect();
    let (mode, mut games) = (&args[1][..], 0);
    let mut copy = args.get(2).map(|path| fs::File::create(path).unwrap());
    match mode {
        "deaf" => thread::sleep(Duration::from_secs(600)),
        "parent" => {
            let child = process::Command::new(&args[0]).arg("deaf").spawn().unwrap();
            eprintln!("{} {}", process::id(), child.id());
            thread::sleep(Duration::from_secs(600));
        }
        "flood" => while std::io::stdout().write_all(&[b'x'; 1000]).is_ok() {},
        "chatter" => while writeln!(std::io::stdout(), "roll").is_ok() {},
        _ => {}
    }
    for line in stdin().lines().map(Result::unwrap) {
        copy.iter_mut().for_each(|copy| writeln!(copy, "{line}").unwrap());
        games += u32::from(line.starts_with(r#"{"event":"start""#));
        if !line.starts_with(r#"{"event":"turn""#) {
            continue;
        }
        match mode {
            "exit" if games >= 4 => {
                eprintln!("Out of ideas.");
                process::exit(7);
            }
            "cheat" if games >= 4 => println!("bid 99 9"),
            "cut-in" if line.contains("may_wait") => println!("liar"),
            _ if line.contains("may_wait") => println!("wait"),
            _ => println!("{}", last_legal(&line)),
        }
        if mode == "echo" {
            thread::sleep(Duration::from_millis(10));
            println!("{}", last_legal(&line));
        }
    }
    // It reads every other file in its folder, and is slow to save.
    if let ("pry", Some(mut copy)) = (mode, copy) {
        let files = fs::read_dir(".").unwrap().map(|entry| entry.unwrap().path());
        for path in files.filter(|path| !path.ends_with(&args[2])) {
            copy.write_all(&fs::read(path).unwrap_or_default()).unwrap();
        }
        thread::sleep(Duration::from_secs(2));
        writeln!(copy, "saved").unwrap();
    }
}

/// The last on offer is the one that brings a game on: stop, bank or liar.
fn last_legal(turn: &str) -> String {
    let legal = turn.split(r#""view":"#).next().unwrap();
    let after = |key: &str| legal.rsplit(key).next().unwrap().split(['"', ',']).next().unwrap();
    match after(r#""move":""#) {
        "bid" => format!("bid {} {}", after(r#""min":"#), after(r#""face":"#)),
        single => single.to_owned(),
    }
}
