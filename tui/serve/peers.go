package serve

import (
	"encoding/json"
	"time"

	"lodefall/saves/postgres"
	"lodefall/tui/serve/admin"
	"lodefall/tui/serve/internal/live"
)

// relayEvery is how often other servers are sent what is new in the live runs.
const relayEvery = 100 * time.Millisecond

// letter is what comes through the database: an operator's order, or news of another server's live runs.
type letter struct {
	admin.Letter
	Live *live.Letter `json:"live,omitempty"`
}

func (s *Server) receive(mail postgres.Mail) {
	var l letter
	switch err := json.Unmarshal(mail.Body, &l); {
	case err != nil: // it is from another release
	case l.Live != nil:
		s.hub.Receive(mail.From, *l.Live, time.Now())
	case l.Order != nil:
		if body, err := json.Marshal(s.obey(*l.Order)); err == nil {
			_ = s.database.Send(mail.From, body) // the operator is told that no answer came
		}
	}
}

// relay lets errors pass, as the database logs them and the hub repeats itself.
func (s *Server) relay() {
	for to, news := range s.hub.Outgoing(time.Now()) {
		switch body, err := json.Marshal(letter{Live: &news}); {
		case err != nil:
		case to == live.Everyone:
			_, _ = s.database.Broadcast(body)
		default:
			_ = s.database.Send(to, body)
		}
	}
}
