//! One write to the data folder. It is done whole or not at all, so it can be tried again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Files, Format, Rules, Scores};
use crate::toolkit::about;

pub(super) enum Edit {
    /// With a format, a new file begins with its header, and a newer version's file is refused.
    Append {
        path: PathBuf,
        format: Option<Format>,
        lines: String,
    },
    Replace {
        path: PathBuf,
        bytes: Arc<[u8]>,
    },
    /// It works on the file as it is when it is saved, and so keeps other windows' changes.
    Rewrite {
        path: PathBuf,
        steps: Vec<RewriteStep>,
    },
    Rename {
        from: PathBuf,
        to: PathBuf,
    },
    Remove {
        path: PathBuf,
    },
    AddScores {
        path: PathBuf,
        rules: Rules,
        scores: Scores,
    },
}

type RewriteStep = Box<dyn Fn(&[u8]) -> io::Result<Vec<u8>> + Send>;

impl Edit {
    pub(super) fn paths(&self) -> Vec<&Path> {
        match self {
            Self::Rename { from, to } => vec![from, to],
            Self::Append { path, .. }
            | Self::Replace { path, .. }
            | Self::Rewrite { path, .. }
            | Self::Remove { path }
            | Self::AddScores { path, .. } => vec![path],
        }
    }

    /// Whether the result does not depend on what was there.
    pub(super) fn overwrites(&self) -> bool {
        matches!(self, Self::Replace { .. } | Self::Remove { .. })
    }

    /// Makes one write of two, where `later` is to the same file and of the same kind.
    /// Otherwise it gives `later` back.
    pub(super) fn merge(&mut self, later: Self) -> Option<Self> {
        match (self, later) {
            (Self::Append { lines, .. }, Self::Append { lines: more, .. }) => lines.push_str(&more),
            (Self::Rewrite { steps, .. }, Self::Rewrite { steps: more, .. }) => steps.extend(more),
            (_, later) => return Some(later),
        }
        None
    }

    /// Returns where a damaged score file has been kept, if it found one.
    pub(super) fn apply(&self, files: &mut dyn Files) -> io::Result<Option<PathBuf>> {
        match self {
            Self::Append {
                path,
                format: None,
                lines,
            } => files.append(path, "", lines)?,
            Self::Append {
                path,
                format: Some(format),
                lines,
            } => {
                let start = files.read(path, Format::HEADER_BYTES)?.unwrap_or_default();
                format.refuse_newer(&start).map_err(about(path))?;
                files.append(path, &format.header(), lines)?;
            }
            Self::Replace { path, bytes } => files.replace(path, bytes)?,
            Self::Rewrite { path, steps } => {
                files.rewrite(path, &|old| {
                    steps
                        .iter()
                        .try_fold(old.to_vec(), |bytes, step| step(&bytes))
                })?;
            }
            // Another window has moved it already.
            Self::Rename { from, .. } if files.open(from)?.is_none() => {}
            Self::Rename { from, to } => files.rename(from, to)?,
            Self::Remove { path } => files.remove(path)?,
            Self::AddScores {
                path,
                rules,
                scores,
            } => {
                let folder = path.parent().unwrap_or(path);
                return files.save_scores(folder, rules, scores);
            }
        }
        Ok(None)
    }
}
