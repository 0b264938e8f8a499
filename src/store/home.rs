//! The folders that Undercroft keeps its own files in.

use std::path::PathBuf;

use directories::ProjectDirs;

use super::safe_file::remove_unfinished;

#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// The platform's own folders, unless `UNDERCROFT_HOME` names one for everything.
    pub fn find() -> Self {
        match (
            std::env::var_os("UNDERCROFT_HOME").filter(|home| !home.is_empty()),
            ProjectDirs::from("", "", "Undercroft"),
        ) {
            (Some(home), _) => Self::at(home.into()),
            (None, Some(folders)) => Self { config: folders.config_dir().into(), data: folders.data_dir().into() },
            (None, None) => Self::at(std::env::temp_dir().join("undercroft")),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { config: folder.clone(), data: folder }
    }

    /// Clears away what killed writes have left.
    pub fn tidy(&self) {
        for folder in [&self.config, &self.data, &self.levels(), &self.recovery()] {
            remove_unfinished(folder);
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    pub fn runs(&self) -> PathBuf {
        self.data.join("runs")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn pictures(&self) -> PathBuf {
        self.data.join("pictures")
    }

    pub fn last_error(&self) -> PathBuf {
        self.data.join("last-error.txt")
    }

    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }
}
