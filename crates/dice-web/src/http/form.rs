//! Receiving a form, within bounds.

use std::future::poll_fn;
use std::pin::Pin;

use hyper::body::{Body, Incoming};
use tokio::time::timeout;

use super::refusal::Refusal;
use crate::limits::Limits;

pub(super) async fn receive(mut body: Incoming, limits: &Limits) -> Result<Vec<u8>, Refusal> {
    if body.size_hint().lower() > limits.form as u64 {
        return Err(Refusal::FormTooLarge(limits.form));
    }
    let gather = async {
        let mut bytes = Vec::new();
        while let Some(frame) = poll_fn(|cx| Pin::new(&mut body).poll_frame(cx)).await {
            let frame = frame.map_err(|_| Refusal::FormCutShort)?;
            bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
            if bytes.len() > limits.form {
                return Err(Refusal::FormTooLarge(limits.form));
            }
        }
        Ok(bytes)
    };
    timeout(limits.request_timeout, gather).await.unwrap_or(Err(Refusal::FormCutShort))
}
