package saves

import (
	"errors"
	"fmt"
	"syscall"

	"lodefall/game"
)

// Error says why a file could not be used. The file is unchanged.
type Error struct {
	Fault Fault
	Path  string
	// Cause has the details, if there are any.
	Cause error
	// Restorable is true of a damaged file whose previous copy is good.
	Restorable bool
}

// Fault is what is wrong with a file.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	Absent
	Damaged
	Newer
	Unmigratable
	InUse
	NeedsMod
	Unreadable
	Unwritable
)

var faultWords = [...]string{
	NoFault:      "%s is sound",
	Absent:       "%s does not exist",
	Damaged:      "%s is damaged",
	Newer:        "%s comes from a newer version of Lodefall",
	Unmigratable: "%s comes from an older version of Lodefall and cannot be migrated",
	InUse:        "%s is in use by another Lodefall: quit that one first",
	NeedsMod:     "%s needs a mod that is missing or has changed",
	Unreadable:   "%s could not be read",
	Unwritable:   "%s could not be saved",
}

func (e *Error) Error() string {
	text := fmt.Sprintf(faultWords[e.Fault], e.Path)
	if errno, ok := errors.AsType[syscall.Errno](e.Cause); ok {
		text += ": " + errno.Error() // without the path again
	} else if e.Cause != nil {
		text += ": " + e.Cause.Error()
	}
	if e.Restorable {
		text += "; the previous good copy (" + previousSuffix + ") can be restored"
	}
	return text
}

func (e *Error) Unwrap() error { return e.Cause }

// Is makes an absent file match [game.ErrAbsent].
func (e *Error) Is(target error) bool { return e.Fault == Absent && target == game.ErrAbsent }

// FaultOf returns the fault of an [*Error], or NoFault for anything else.
func FaultOf(err error) Fault {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Fault
	}
	return NoFault
}

func (s *Store) fault(fault Fault, name string, cause error) *Error {
	if !s.Pathless {
		name = s.Files.Path(name)
	}
	return &Error{Fault: fault, Path: name, Cause: cause}
}

// markRestorable notes on a damaged file's error whether its previous copy can be read.
func markRestorable(err error, previous func() error) error {
	if e, ok := errors.AsType[*Error](err); ok && e.Fault == Damaged {
		e.Restorable = previous() == nil
	}
	return err
}
