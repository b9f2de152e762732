//! The secret by which a browser holds its seats.

use std::fmt;

/// One browser: 128 random bits, which it keeps in a cookie.
///
/// It has no `Display`, so no page can show it by accident.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Device(u128);

impl Device {
    pub(crate) fn new(random: u128) -> Self {
        Self(random)
    }

    pub(crate) fn from_secret(secret: &str) -> Option<Self> {
        let is_secret = secret.len() == 32 && secret.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(secret, 16).ok().filter(|_| is_secret).map(Self)
    }

    pub(crate) fn secret(self) -> String {
        format!("{:032x}", self.0)
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Device(..)")
    }
}
