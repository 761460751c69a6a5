//! The library's choices, by the names that the command line gives them.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;
use queens::format::Base;

/// The choice that the argument `what` names.
pub fn choose<T: Copy + ToString>(
    what: &str,
    name: &Bound<'_, PyAny>,
    choices: &[T],
) -> PyResult<T> {
    let (wanted, mut names) = (name.extract::<String>().ok(), Vec::new());
    for &choice in choices {
        let name = choice.to_string();
        if wanted.as_ref() == Some(&name) {
            return Ok(choice);
        }
        names.push(format!("'{name}'"));
    }
    let message = format!(
        "{what} must be one of {}, not {}",
        names.join(", "),
        name.repr()?
    );
    Err(match wanted {
        Some(_) => PyValueError::new_err(message),
        None => PyTypeError::new_err(message),
    })
}

/// Reads a `base` argument.
pub fn base(number: &Bound<'_, PyAny>) -> PyResult<Base> {
    let is_whole = number.hasattr("__index__")? && !number.is_instance_of::<PyBool>();
    let message = format!("base must be 0 or 1, not {}", number.repr()?);
    match number.extract::<u8>() {
        _ if !is_whole => Err(PyTypeError::new_err(message)),
        Ok(0) => Ok(Base::Zero),
        Ok(1) => Ok(Base::One),
        _ => Err(PyValueError::new_err(message)),
    }
}
