//! Argon2id, in memory that goes back to the system after each hash.

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};

/// Up to 32 MiB, glibc's allocator keeps what is freed for each thread, so a crowd would leave hundreds of megabytes
/// resident. A larger block is mapped and unmapped by itself, and the part that is never touched costs nothing.
const RESERVED_BLOCKS: usize = (33 << 20) / Block::SIZE;

pub(super) fn hash(password: &[u8]) -> Option<String> {
    let (algorithm, version, params) = (Algorithm::default(), Version::default(), Params::default());
    let salt = Salt::new(&rand::random::<[u8; 16]>()).ok()?;
    let hash = PasswordHash {
        algorithm: algorithm.ident(),
        version: Some(version.into()),
        params: ParamsString::try_from(&params).ok()?,
        hash: Some(derive(&Argon2::new(algorithm, version, params), password, &salt)?),
        salt: Some(salt),
    };
    Some(hash.to_string())
}

/// Returns `None` if the stored hash cannot be read.
pub(super) fn verify(password: &[u8], stored: &str) -> Option<bool> {
    let stored = PasswordHash::new(stored).ok()?;
    let algorithm = Algorithm::try_from(stored.algorithm.as_str()).ok()?;
    let version = stored.version.map(Version::try_from).transpose().ok()?.unwrap_or_default();
    let argon2 = Argon2::new(algorithm, version, Params::try_from(&stored).ok()?);
    // Outputs compare in constant time.
    Some(derive(&argon2, password, stored.salt.as_ref()?)? == stored.hash?)
}

fn derive(argon2: &Argon2<'_>, password: &[u8], salt: &[u8]) -> Option<Output> {
    let blocks = argon2.params().block_count();
    let mut memory = Vec::new();
    memory.try_reserve_exact(blocks.max(RESERVED_BLOCKS)).ok()?;
    memory.resize(blocks, Block::default());
    let mut output = vec![0; argon2.params().output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
    argon2.hash_password_into_with_memory(password, salt, &mut output, memory.as_mut_slice()).ok()?;
    Output::new(&output).ok()
}
