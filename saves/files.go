package saves

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// Files is every operation that a [Store] performs on its folder. Names are
// relative to the folder, with slashes. Only Write and Append may be
// left half done.
type Files interface {
	// Path returns a name as a player should be told it.
	Path(name string) string
	Open(name string) (io.ReadCloser, error)
	// List returns the entries of a folder, sorted by name.
	List(dir string) ([]Entry, error)
	// Write creates or replaces a file, and the folders above it.
	Write(name string, data []byte) error
	// Append is like Write, but adds to the end of a file that exists.
	Append(name string, data []byte) error
	// Sync returns once a file, or a folder's list of files, would survive a power cut.
	Sync(name string) error
	// Link gives a file a second name, which must be free.
	Link(from, to string) error
	Rename(from, to string) error
	Remove(name string) error
	// Lock takes a lock that ends with the process, or returns [ErrLocked] at once.
	Lock(name string) (io.Closer, error)
}

// Replacer is [Files] that can replace a file whole and for good in one step, as a database can. It keeps no previous copy.
type Replacer interface {
	Replace(name string, data []byte) error
}

// Entry is a file or folder in a listing.
type Entry struct {
	Name string
	Size int64
	Dir  bool
}

var (
	// ErrLocked says that someone else holds a lock.
	ErrLocked = errors.New("the lock is taken")
	// ErrUnavailable says that files cannot be reached just now, and is no word on what they hold.
	ErrUnavailable = errors.New("the server cannot reach its database")
	// ErrTakenOver says that files are another server's to write, for good.
	ErrTakenOver = errors.New("the game has gone on from another connection")
)

// Folder is a folder on disk. It is made when it is first written to.
type Folder string

// Path implements [Files].
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Open implements [Files].
func (f Folder) Open(name string) (io.ReadCloser, error) { return os.Open(f.Path(name)) }

// List implements [Files].
func (f Folder) List(dir string) ([]Entry, error) {
	found, err := os.ReadDir(f.Path(dir))
	var entries []Entry
	for _, e := range found {
		if info, err := e.Info(); err == nil { // or else it has just been removed
			entries = append(entries, Entry{e.Name(), info.Size(), e.IsDir()})
		}
	}
	return entries, err
}

// Write implements [Files].
func (f Folder) Write(name string, data []byte) error {
	return f.inFolder(name, func(path string) error { return os.WriteFile(path, data, 0o600) })
}

// Append implements [Files].
func (f Folder) Append(name string, data []byte) error {
	return f.inFolder(name, func(path string) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(err, file.Close())
	})
}

// inFolder makes a file's folder only when it turns out to be missing, which saves a call on every write.
func (f Folder) inFolder(name string, create func(path string) error) error {
	path := f.Path(name)
	if err := create(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeFolder(filepath.Dir(path), filepath.Ext(name) != lockSuffix); err != nil {
		return err
	}
	return create(path)
}

// makeFolder makes a folder and those above it. A file outlasts a power cut only if each is listed in its parent for good.
func makeFolder(dir string, lasting bool) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(parent); errors.Is(err, fs.ErrNotExist) && parent != dir {
		if err := makeFolder(parent, true); err != nil {
			return err
		}
	}
	err := os.MkdirAll(dir, 0o700)
	if err == nil && lasting {
		_ = Folder(parent).Sync(".") // it may be one that can be written to and not read
	}
	return err
}

// Sync implements [Files].
func (f Folder) Sync(name string) error {
	mode := os.O_RDONLY
	if runtime.GOOS == "windows" { // it syncs only files, and only those open for writing
		if info, err := os.Stat(f.Path(name)); err != nil || info.IsDir() {
			return err
		}
		mode = os.O_RDWR
	}
	var file *os.File
	err := withRetry(func() (err error) {
		file, err = os.OpenFile(f.Path(name), mode, 0)
		return err
	})
	if err != nil {
		return err
	}
	if err = file.Sync(); errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		err = nil // some network drives cannot sync a folder
	}
	return errors.Join(err, file.Close())
}

// Link implements [Files]. Where there are no hard links, it copies.
func (f Folder) Link(from, to string) error {
	err := os.Link(f.Path(from), f.Path(to))
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrExist) {
		return err
	}
	data, err := os.ReadFile(f.Path(from))
	if err != nil {
		return err
	}
	return f.Write(to, data)
}

// Rename implements [Files].
func (f Folder) Rename(from, to string) error {
	return withRetry(func() error { return os.Rename(f.Path(from), f.Path(to)) })
}

// Remove implements [Files].
func (f Folder) Remove(name string) error {
	return withRetry(func() error { return os.Remove(f.Path(name)) })
}

// Lock implements [Files].
func (f Folder) Lock(name string) (io.Closer, error) {
	lock := flock.New(f.Path(name))
	err := f.inFolder(name, func(string) error {
		taken, err := lock.TryLock()
		if err == nil && (!taken || removed(lock)) {
			return cmp.Or(lock.Close(), ErrLocked)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return lock, nil
}

// removed reports whether a lock's last holder took its file away between its opening and its locking. It then keeps nobody out.
func removed(lock *flock.Flock) bool {
	held, err := lock.Stat()
	named, unnamed := os.Stat(lock.Path())
	return err == nil && (unnamed != nil || !os.SameFile(held, named))
}

// withRetry repeats an operation for up to two seconds while another program
// holds its file, as virus scanners and indexers do to a new one on Windows.
func withRetry(op func() error) error { return retry(op, runtime.GOOS, time.Sleep) }

func retry(op func() error, system string, sleep func(time.Duration)) error {
	const accessDenied, sharingViolation, lockViolation = syscall.Errno(5), syscall.Errno(32), syscall.Errno(33)
	for pause := time.Millisecond; ; pause *= 2 {
		err := op()
		held := system == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation))
		if !held || pause > 1024*time.Millisecond {
			return err
		}
		sleep(pause)
	}
}
