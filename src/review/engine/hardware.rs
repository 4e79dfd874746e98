//! How many workers a device can carry.

/// A game has too few batches to keep more busy.
const MAX_WORKERS: usize = 8;
const MAX_ASKED: usize = 16;
/// Two workers of at most 150 MB for each gigabyte leave most of the memory to everything else.
const WORKERS_PER_GIGABYTE: f64 = 2.0;
/// Safari and Firefox do not tell their memory.
const ASSUMED_GIGABYTES: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hardware {
    pub(crate) cores: usize,
    pub(crate) gigabytes: Option<f64>,
}

impl Hardware {
    /// `asked` is the user's own choice.
    pub(crate) fn workers(self, asked: Option<usize>) -> usize {
        if let Some(asked) = asked {
            return asked.clamp(1, MAX_ASKED);
        }
        // From three cores up, one is left to the page.
        let by_cores = self.cores.min(2).max(self.cores.saturating_sub(1));
        let by_memory = self.gigabytes.unwrap_or(ASSUMED_GIGABYTES) * WORKERS_PER_GIGABYTE;
        by_cores.min(by_memory as usize).clamp(1, MAX_WORKERS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_cores_and_memory() {
        for (cores, gigabytes, workers) in [
            (0, None, 1),
            (1, Some(8.0), 1),
            (2, Some(8.0), 2),
            (4, Some(8.0), 3),
            (8, Some(0.25), 1),
            (8, Some(1.0), 2),
            (8, None, 4),
            (64, Some(32.0), 8),
        ] {
            let hardware = Hardware { cores, gigabytes };
            assert_eq!(hardware.workers(None), workers, "{hardware:?}");
        }
    }

    #[test]
    fn obeys_the_user_within_reason() {
        let hardware = Hardware {
            cores: 2,
            gigabytes: None,
        };
        let workers = [0, 3, 1000].map(|asked| hardware.workers(Some(asked)));
        assert_eq!(workers, [1, 3, 16]);
    }
}
