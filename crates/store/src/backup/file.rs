//! The file: gzipped lines of JSON, between a heading and a checksum. See `docs/backups.md`.

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::error::BackupFileError;

const FORMAT: u32 = 1;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// This is far more than any row needs. It keeps a file that is one endless line from filling the memory.
const LINE_BYTES: u64 = 256 << 20;

/// Every later format must keep these fields.
#[derive(Serialize, Deserialize)]
pub struct BackupHeader {
    alibi_backup: u32,
    pub release: String,
    /// The last migration.
    pub schema: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum BackupCell {
    Null,
    Number(i64),
    Text(String),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum BackupLine {
    Row(Vec<BackupCell>),
    Table { table: String, columns: Vec<String> },
    End { sha256: String },
}

pub struct BackupWriter<'a> {
    output: BufWriter<GzEncoder<&'a File>>,
    digest: Sha256,
}

impl<'a> BackupWriter<'a> {
    pub fn begin(file: &'a File, schema: i64) -> Result<Self, BackupFileError> {
        let mut writer =
            Self { output: BufWriter::new(GzEncoder::new(file, Compression::fast())), digest: Sha256::new() };
        writer.write(&BackupHeader { alibi_backup: FORMAT, release: env!("CARGO_PKG_VERSION").to_owned(), schema })?;
        Ok(writer)
    }

    pub fn write(&mut self, line: &impl Serialize) -> Result<(), BackupFileError> {
        let mut bytes = serde_json::to_vec(line).map_err(io::Error::from)?;
        bytes.push(b'\n');
        self.digest.update(&bytes);
        Ok(self.output.write_all(&bytes)?)
    }

    /// Returns once all is on the disk.
    pub fn end(mut self) -> Result<(), BackupFileError> {
        self.write(&BackupLine::End { sha256: hex(&self.digest) })?;
        Ok(self.output.into_inner().map_err(io::Error::from)?.finish()?.sync_all()?)
    }
}

pub struct BackupReader<'a> {
    input: BufReader<MultiGzDecoder<&'a File>>,
    digest: Sha256,
    line: Vec<u8>,
    number: u64,
}

impl<'a> BackupReader<'a> {
    /// Starts reading at the beginning of the file, and returns its header.
    pub fn begin(mut file: &'a File) -> Result<(Self, BackupHeader), BackupFileError> {
        let mut magic = Vec::new();
        file.rewind()?;
        file.take(2).read_to_end(&mut magic)?;
        file.rewind()?;
        if magic != GZIP_MAGIC {
            return Err(BackupFileError::Foreign);
        }
        let input = BufReader::new(MultiGzDecoder::new(file));
        let mut reader = Self { input, digest: Sha256::new(), line: Vec::new(), number: 0 };
        reader.advance()?;
        let header: BackupHeader = serde_json::from_slice(&reader.line).map_err(|_| BackupFileError::Foreign)?;
        match header.alibi_backup {
            FORMAT => Ok((reader, header)),
            _ => Err(BackupFileError::Newer(header.release)),
        }
    }

    /// [`BackupLine::End`] comes only if all before it is intact, and nothing follows.
    pub fn line(&mut self) -> Result<BackupLine, BackupFileError> {
        self.advance()?;
        if self.line.last() != Some(&b'\n') {
            return Err(BackupFileError::Truncated(self.number));
        }
        let line = serde_json::from_slice(&self.line).map_err(|_| self.damage("it cannot be read"))?;
        if let BackupLine::End { sha256 } = &line {
            if *sha256 != hex(&self.digest) {
                return Err(self.damage("the checksum does not match"));
            }
            self.advance()?;
            if !self.line.is_empty() {
                return Err(self.damage("something follows the checksum"));
            }
        }
        Ok(line)
    }

    pub fn damage(&self, what: impl Into<String>) -> BackupFileError {
        BackupFileError::Damaged(self.number, what.into())
    }

    fn advance(&mut self) -> Result<(), BackupFileError> {
        self.digest.update(&self.line);
        self.line.clear();
        self.number += 1;
        match (&mut self.input).take(LINE_BYTES).read_until(b'\n', &mut self.line) {
            Ok(_) => Ok(()),
            Err(error) if error.raw_os_error().is_some() => Err(error.into()),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(BackupFileError::Truncated(self.number)),
            Err(error) => Err(self.damage(error.to_string())),
        }
    }
}

fn hex(digest: &Sha256) -> String {
    digest.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
