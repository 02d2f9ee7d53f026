//! Plain data to and from JavaScript. A [`Ts`] in a signature names its TypeScript type.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `None` becomes `null`, so that the value survives `JSON.stringify`.
pub fn to_untyped_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn from_untyped_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsError> {
    to_untyped_js(value).map(Ts::new_unchecked)
}

pub fn list_to_js<T: Tsify + Serialize>(values: &[T]) -> Result<Vec<Ts<T>>, JsError> {
    values.iter().map(to_js).collect()
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, JsError> {
    from_untyped_js(value.into())
}

/// An error whose `message` is in English, and whose `fact` says the same as data.
pub fn error_with_fact(message: &impl Display, fact: &(impl Serialize + Tsify)) -> JsError {
    let error = JsError::new(&message.to_string());
    if let Ok(fact) = to_untyped_js(fact) {
        js_sys::Reflect::set(&error.clone().into(), &"fact".into(), &fact).ok();
    }
    error
}
