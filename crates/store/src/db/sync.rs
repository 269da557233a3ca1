//! Locking a mutex.

use std::sync::Mutex;

/// No lock is held across a step that could leave its data half changed, so a poisoned one is safe to use.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
