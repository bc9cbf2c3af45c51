package saves

import (
	"errors"
	"io"
	"time"
)

const lockSuffix = ".lock"

func lockName(name string) string { return "locks/" + name + lockSuffix }

// lock takes a file's lock, waiting at most so long for it.
func (s *Store) lock(name string, timeout time.Duration) (io.Closer, error) {
	const pause = 2 * time.Millisecond
	for deadline := time.Now().Add(timeout); ; time.Sleep(pause) {
		switch lock, err := s.Files.Lock(lockName(name)); {
		case err == nil:
			return lock, nil
		case !errors.Is(err, ErrLocked):
			return nil, s.fault(Unwritable, name, err)
		case !time.Now().Before(deadline):
			return nil, s.fault(InUse, name, nil)
		}
	}
}

// withLock holds the lock of a file that all of a player's games share, while update runs.
func (s *Store) withLock(name string, update func() error) error {
	const timeout = 10 * time.Second
	lock, err := s.lock(name, timeout)
	if err != nil {
		return err
	}
	return errors.Join(update(), lock.Close())
}

// Lock keeps every other game out of the slot until it is closed.
func (s *Slot) Lock() (io.Closer, error) {
	const timeout = 100 * time.Millisecond // whoever lists the slots tries each lock
	lock, err := s.store.lock(s.file, timeout)
	if err != nil {
		return nil, err
	}
	return closer(func() error {
		if !s.Exists() { // a slot that is gone leaves no lock file behind
			_ = s.store.remove(lockName(s.file)) // it is empty, and harmless if it stays
		}
		return lock.Close()
	}), nil
}

// closer makes an [io.Closer] of a function.
type closer func() error

func (c closer) Close() error { return c() }

// Busy returns an error if a game has the slot open.
func (s *Slot) Busy() error {
	lock, err := s.store.lock(s.file, 0)
	if err == nil {
		return lock.Close()
	} else if FaultOf(err) == InUse {
		return err
	}
	return nil
}
