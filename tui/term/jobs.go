package term

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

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
	s.check(err)
	s.check(s.screen.write(modes))
	return s.resize(size)
}
