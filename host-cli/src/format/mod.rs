//! The output formats that take more than a line of code.

pub mod c_header;
pub mod dot;
pub mod ladders;
pub mod line;
pub mod worksheet;
