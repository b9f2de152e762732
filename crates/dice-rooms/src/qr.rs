//! An address that a phone's camera can read.

use qrcodegen::{QrCode, QrCodeEcc};

/// A QR code as rows of squares, `true` for dark, with the margin that scanners need. `None` if the
/// address is too long for one.
pub fn qr_code(url: &str) -> Option<Vec<Vec<bool>>> {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
    let span = || -MARGIN..code.size() + MARGIN;
    Some(span().map(|y| span().map(|x| code.get_module(x, y)).collect()).collect())
}
