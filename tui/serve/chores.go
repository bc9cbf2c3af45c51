package serve

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"lodefall/tui/serve/admin"
	"lodefall/tui/serve/internal/metrics"
)

// startChores starts all that runs beside the players' connections, until stop has returned. The operator's socket may be nil.
func (s *Server) startChores(operator net.Listener) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var chores sync.WaitGroup
	every := func(interval time.Duration, chore func()) {
		chores.Go(func() {
			for tick := time.Tick(interval); ; {
				chore()
				select {
				case <-ctx.Done():
					return
				case <-tick:
				}
			}
		})
	}
	answer := func(listener net.Listener, with func(net.Conn)) {
		context.AfterFunc(ctx, func() { _ = listener.Close() }) // Accept tells of it
		chores.Go(func() {
			s.accept(listener, &chores, func(conn net.Conn) {
				defer conn.Close() //nolint:errcheck // the client may have gone
				defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
				with(conn)
			})
		})
	}

	if s.config.Metrics != nil {
		answer(s.config.Metrics, metrics.Source{Write: s.writeMetrics, Health: s.health}.Answer)
	}
	if s.config.Allow != "" {
		every(time.Second, s.allowListWatcher())
	} else {
		every(time.Hour, func() { s.sweep(ctx) })
	}
	if s.database != nil {
		every(relayEvery, s.relay)
		every(time.Second/2, s.storeWatcher())
		every(5*time.Second, func() { s.enforceBans() }) // in case an order was lost
	}
	if operator != nil {
		answer(operator, admin.Operator{Store: s.store, Tell: func(order admin.Order) ([]admin.Session, error) { return s.obey(order), nil }}.Answer)
	}
	return func() {
		cancel()
		chores.Wait()
	}
}

// accept gives each connection a goroutine, until the listener is closed.
func (s *Server) accept(listener net.Listener, group *sync.WaitGroup, take func(net.Conn)) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // out of descriptors, as a rule, until someone leaves
			s.config.Log.Error("accept failed", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		group.Go(func() { take(conn) })
	}
}

// allowListWatcher returns a chore that disconnects keys which are off the list. It waits
// until it has missed one twice, as an editor may empty the file in saving it.
func (s *Server) allowListWatcher() func() {
	var missed map[string]bool
	return func() {
		connections := s.roster.connections()
		keys, _ := readAllowed(s.config.Allow) // the next connection logs it
		before := missed
		missed = map[string]bool{}
		for _, c := range connections {
			if _, listed := keys[c.id]; !listed && keys != nil {
				if missed[c.id] = true; before[c.id] {
					c.end(errUnlisted)
				}
			}
		}
	}
}

// storeWatcher returns a chore that tells the players when the database goes and comes.
func (s *Server) storeWatcher() func() {
	const text = "The server has lost its database. Play on: your moves are saved on its return."
	var warned bool
	return func() {
		warning, lost := "", s.store.Err() != nil
		if lost {
			warning = text
		} else if !warned {
			return
		}
		warned = lost
		for _, c := range s.roster.connections() {
			if c.id != "" {
				c.bulletin.warn(warning)
			}
		}
	}
}
