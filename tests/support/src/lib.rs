//! What the host tests, the fuzz targets, the benchmarks and the firmware tests share.

pub mod build;
pub mod case;
pub mod compare;
pub mod damage;
pub mod lists;
pub mod reference;
pub mod swapping;
pub mod workload;
