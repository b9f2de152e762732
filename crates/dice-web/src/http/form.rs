//! The fields of a form. Games bring their own questions, so no struct could list them.

use std::str::FromStr;
use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use tokio::time::timeout;

use super::Problem;
use crate::registry::Registry;

pub(super) struct Form(Vec<(String, String)>);

impl Form {
    pub(super) fn read(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub(super) fn get(&self, field: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, value)| value.as_str())
    }

    /// What was typed in a field; nothing if it is missing.
    pub(super) fn text(&self, field: &str) -> &str {
        self.get(field).unwrap_or_default()
    }

    /// A field that our own pages fill in.
    pub(super) fn parse<T: FromStr>(&self, field: &'static str) -> Result<T, Problem> {
        self.text(field).parse().map_err(|_| Problem::BadField(field))
    }
}

impl FromRequest<Arc<Registry>> for Form {
    type Rejection = Problem;

    async fn from_request(request: Request, registry: &Arc<Registry>) -> Result<Self, Problem> {
        let limits = registry.config.limits;
        if request.body().size_hint().lower() > limits.form as u64 {
            return Err(Problem::FormTooLarge(limits.form));
        }
        let mut chunks = request.into_body().into_data_stream();
        let gather = async {
            let mut bytes = Vec::new();
            while let Some(chunk) = chunks.next().await {
                bytes.extend_from_slice(&chunk.map_err(|_| Problem::FormCutShort)?);
                if bytes.len() > limits.form {
                    return Err(Problem::FormTooLarge(limits.form));
                }
            }
            Ok(Self::read(&bytes))
        };
        timeout(limits.request_timeout, gather).await.unwrap_or(Err(Problem::FormCutShort))
    }
}
