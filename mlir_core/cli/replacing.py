"""Replaces a file's contents, all or nothing."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress

from mlir_core.support.files import naming_errors, read_file

_CANNOT_RENAME = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY, errno.EINVAL)


def write_file(path: str, pieces: Iterable[bytes], before_replacing: Callable[[], object] | None = None) -> None:
    """Give a file all of `pieces` or leave it as it was; it keeps its owner, mode and links. A device is added to.

    `before_replacing` is called only if a file's contents are about to be replaced, and may raise to keep them.
    """
    with naming_errors(path):
        try:
            existing = os.stat(path)
        except FileNotFoundError:
            existing = None
        if existing and not stat.S_ISREG(existing.st_mode):
            with open(path, "ab") as device:
                device.writelines(pieces)
        elif existing and not (existing.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        elif not os.path.basename(path):
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        else:
            if existing and before_replacing:
                before_replacing()
            _replace(os.path.realpath(path), pieces, existing)


def _replace(target: str, pieces: Iterable[bytes], existing: os.stat_result | None) -> None:
    """Rename a finished draft over `target`, or rewrite `target` itself where a draft cannot take its place."""
    draft = os.path.join(os.path.dirname(target), f".mlir-core-{os.urandom(8).hex()}.tmp")
    try:
        if existing and (existing.st_nlink > 1 or not _create_like(draft, target, existing)):
            _overwrite(target, b"".join(pieces))
            return
        with open(draft, "wb" if existing else "xb") as file:
            file.writelines(pieces)
        try:
            os.replace(draft, target)
        except OSError as error:  # As for a file that is mounted into a container.
            if not existing or error.errno not in _CANNOT_RENAME:
                raise
            _overwrite(target, read_file(draft)[0])
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _create_like(draft: str, target: str, existing: os.stat_result) -> bool:
    """Make an empty file with the owner, mode and access list of `target`, if this user may."""
    from shutil import copystat  # It imports every format of archive.

    try:
        os.close(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
        made = os.stat(draft)
        if (made.st_uid, made.st_gid) != (existing.st_uid, existing.st_gid):
            os.chown(draft, existing.st_uid, existing.st_gid)
        copystat(target, draft)
        os.utime(draft)
    except OSError as error:
        if error.errno not in _CANNOT_RENAME:
            raise
        return False
    return True


def _overwrite(target: str, data: bytes) -> None:
    """Change a file's contents in place, and put the old ones back if that fails."""
    old, _ = read_file(target)
    try:
        with open(target, "r+b") as file:
            file.write(data)
            file.truncate()
    except BaseException:
        # The file is cut only at the very end, so the old contents still have their room on a full disk.
        with suppress(OSError), open(target, "r+b") as file:
            file.truncate(min(len(old), os.path.getsize(target)))
            file.write(old)
        raise
