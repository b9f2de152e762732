//! The secret by which a browser holds its seats.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One browser: 128 random bits, which it keeps in a cookie.
///
/// It has no `Display`, so no page can show it by accident.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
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

impl From<Device> for String {
    fn from(device: Device) -> Self {
        device.secret()
    }
}

impl TryFrom<String> for Device {
    type Error = &'static str;

    fn try_from(secret: String) -> Result<Self, Self::Error> {
        Self::from_secret(&secret).ok_or("a device is 32 hexadecimal digits")
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Device(..)")
    }
}
