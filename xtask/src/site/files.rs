//! The site's files, put together from the pages' assets, the shell's and the WebAssembly module.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use dice_rooms::{ASSETS, PAGE_SCRIPT};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::workspace::root;

/// Each file's name and bytes.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The shell's scripts, in the order in which they run.
const SCRIPTS: &[&str] =
    &["storage", "worker", "engine", "notices", "transport", "transfer", "install", "router"];

const COPIED: &[&str] = &["manifest.json", "icon-192.png", "icon-512.png", "icon-full.png"];

pub(super) fn all(wasm: &[u8]) -> Result<Files> {
    let (mut files, mut index) = (Files::new(), text("index.html")?);
    let linked = [
        ("engine", "js", format!("const ENGINE = \"{}\";\n", BASE64_STANDARD.encode(gzip(wasm)?))),
        ("page", "js", script()?),
        ("style", "css", shared("style.css")?.to_owned() + &text("site.css")?),
        ("icon", "svg", shared("icon.svg")?.to_owned()),
    ];
    // With checksums in their names, no cache can mix the files of two releases.
    for (stem, ending, text) in linked {
        let name = format!("{stem}-{}.{ending}", checksum([text.as_bytes()]));
        index = index.replace(&format!("\"{stem}.{ending}\""), &format!("\"{name}\""));
        files.insert(name, text.into());
    }
    files.insert("index.html".into(), index.into());
    for &name in COPIED {
        files.insert(name.into(), asset(name)?);
    }

    let (release, names) = (checksum(files.values()), json!(Vec::from_iter(files.keys())));
    let worker = text("offline.js")?;
    let worker = format!("const RELEASE = \"{release}\";\nconst FILES = {names};\n\n{worker}");
    files.insert("offline.js".into(), worker.into());
    Ok(files)
}

/// The pages' script, and in a block of its own the shell's, which gives it its `transport`.
fn script() -> Result<String> {
    let own = SCRIPTS.iter().map(|name| text(&format!("{name}.js")));
    let own = own.collect::<Result<Vec<_>>>()?.join("\n");
    Ok(format!("\"use strict\";\n{PAGE_SCRIPT}\nvar transport;\n{{\n{own}}}\n"))
}

fn shared(name: &str) -> Result<&'static str> {
    let asset = ASSETS.iter().find(|asset| asset.name == name);
    Ok(asset.with_context(|| format!("the pages have no {name}"))?.text)
}

fn asset(name: &str) -> Result<Vec<u8>> {
    let path = root().join("crates/dice-site/assets").join(name);
    fs::read(&path).with_context(|| format!("can't read {}", path.display()))
}

fn text(name: &str) -> Result<String> {
    Ok(String::from_utf8(asset(name)?)?)
}

/// What a host that compresses would send of a file.
pub(crate) fn compressed_size(bytes: &[u8]) -> Result<usize> {
    Ok(gzip(bytes)?.len())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}

fn checksum(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
