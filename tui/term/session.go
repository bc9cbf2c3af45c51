package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime/debug"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// session is one model on one terminal. It is itself the model that Bubble Tea
// runs, with no renderer and no input: it draws after each message.
type session struct {
	model  tea.Model
	screen screen
	// pace, if set, is waited for before each piece of input.
	pace func(context.Context)
	// jobs is nil where the process cannot be stopped.
	jobs jobControl
	// escWait is how long Esc waits to turn out to be the start of an arrow.
	escWait time.Duration
	// stop ends the session. The first cause given is the one reported.
	stop context.CancelCauseFunc
}

// run plays until the model quits, the input ends or ctx is done, and leaves
// the terminal in the modes it was found in.
func (s *session) run(ctx context.Context, in io.Reader, size Size, resizes <-chan Size) error {
	ctx, s.stop = context.WithCancelCause(ctx)
	defer s.stop(nil)

	s.screen.size = size.or(defaultSize)
	s.check(s.screen.write(enterModes + ansi.RequestBackgroundColor))
	program := tea.NewProgram(s, tea.WithContext(ctx), tea.WithEnvironment([]string{}),
		tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithoutCatchPanics())

	chunks := make(chan chunk)
	go read(ctx, in, chunks)
	var listener sync.WaitGroup
	listener.Go(func() {
		defer s.catch()
		listen(ctx, decoder{escWait: s.escWait}, chunks, resizes, func(msg tea.Msg) {
			if s.pace != nil {
				s.pace(ctx)
			}
			if msg != nil {
				program.Send(msg)
			}
		})
	})
	if s.jobs != nil {
		listener.Go(func() { s.jobs.watch(ctx, program.Send) })
	}

	_, err := program.Run()
	if cause := context.Cause(ctx); cause != nil {
		err = cause
	} else if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	s.stop(nil)
	listener.Wait()
	_ = s.screen.write(leaveModes) // the terminal may be gone, which is no fault
	return err
}

// Init starts the model, tells it the size and draws its first frame.
func (s *session) Init() tea.Cmd {
	defer s.catch()
	cmd := s.guard(s.model.Init())
	return tea.Batch(cmd, s.resize(s.screen.size))
}

// Update handles what concerns the terminal, and gives the rest to the model.
func (s *session) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	return s, s.handle(msg)
}

// View is empty, as the session has drawn already.
func (s *session) View() string { return "" }

func (s *session) handle(msg tea.Msg) tea.Cmd {
	defer s.catch()
	switch msg := msg.(type) {
	case Size:
		return s.resize(msg)
	case firstInput:
		var cmd tea.Cmd
		s.model, cmd = s.model.Update(msg.read)
		return tea.Batch(s.guard(cmd), s.handle(msg.first))
	case stopMsg:
		return s.pause(false)
	case continuedMsg: // perhaps from SIGSTOP, which gives no warning
		return s.resume(playModes)
	case BellMsg:
		s.check(s.screen.write("\a"))
		return nil
	case tea.KeyMsg:
		if msg.Type == tea.KeyCtrlL {
			s.screen.reset(s.screen.size)
			s.check(s.screen.draw(Lines(s.model)))
			return nil
		}
		if msg.Type == tea.KeyCtrlZ {
			return s.pause(true) // the whole group, as the terminal would: `go run` must stop too
		}
	}
	return s.deliver(msg)
}

func (s *session) deliver(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	s.model, cmd = s.model.Update(msg)
	s.check(s.screen.draw(Lines(s.model)))
	return s.guard(cmd)
}

func (s *session) resize(size Size) tea.Cmd {
	s.screen.reset(size.or(s.screen.size))
	return s.deliver(tea.WindowSizeMsg(s.screen.size))
}

// check ends the session if the terminal has failed.
func (s *session) check(err error) {
	if err != nil {
		s.stop(fmt.Errorf("the terminal was lost: %w", err))
	}
}

// catch, when deferred, turns a panic into the end of the session.
func (s *session) catch() {
	if value := recover(); value != nil {
		s.stop(&PanicError{Value: value, Stack: debug.Stack()})
	}
}

// guard extends catch to cmd, which runs on a goroutine of its own, and to any
// commands that it holds.
func (s *session) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer s.catch()
		msg := cmd()
		inner, ok := Commands(msg)
		if !ok {
			return msg
		}
		guarded := make([]tea.Cmd, len(inner))
		for i := range inner {
			guarded[i] = s.guard(inner[i])
		}
		return reflect.ValueOf(guarded).Convert(reflect.TypeOf(msg)).Interface()
	}
}

// Commands returns the commands in msg, if it comes from [tea.Batch] or
// [tea.Sequence]. The latter's type is not exported, hence the reflection.
func Commands(msg tea.Msg) ([]tea.Cmd, bool) {
	value, list := reflect.ValueOf(msg), reflect.TypeFor[[]tea.Cmd]()
	if value.Kind() != reflect.Slice || !value.CanConvert(list) {
		return nil, false
	}
	return reflect.TypeAssert[[]tea.Cmd](value.Convert(list))
}

// jobControl is how a shell stops and continues the process.
type jobControl interface {
	// watch sends a stopMsg or a continuedMsg for each such signal, until ctx is done.
	watch(ctx context.Context, send func(tea.Msg))
	// suspend releases the terminal, and stops the process or its whole group until it is continued.
	suspend(group bool)
	// resume takes the terminal again, and returns its size.
	resume() (Size, error)
}

type (
	stopMsg      struct{}
	continuedMsg struct{}
)

// pause hands the terminal back to the shell until the process is continued.
func (s *session) pause(group bool) tea.Cmd {
	if s.jobs == nil {
		return nil
	}
	s.check(s.screen.write(leaveModes))
	s.jobs.suspend(group)
	return s.resume(enterModes)
}

// resume sets the terminal up again, after a shell has had it, and draws everything.
func (s *session) resume(modes string) tea.Cmd {
	size, err := s.jobs.resume()
	if err != nil {
		s.screen.out = io.Discard // the terminal is the shell's, or gone
	}
	s.check(err)
	s.check(s.screen.write(modes))
	return s.resize(size)
}
