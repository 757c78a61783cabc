//! Runs the README's examples as tests. The core's other tests on the host are in `tests/`.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
