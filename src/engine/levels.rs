//! For tests: every kind of vector that this processor has, and the portable code.

use fearless_simd::{Fallback, Level};

pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::Fallback(Fallback::new())];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ]
        .into_iter()
        .flatten(),
    );
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    levels.push(best);
    levels
}
