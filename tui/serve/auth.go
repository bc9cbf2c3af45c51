package serve

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/saves/textfile"
)

const (
	version       = "SSH-2.0-Lodefall"
	privateBanner = "This Lodefall server is private: only the keys that its operator has listed get in.\n"
)

// The extensions in which a handshake hands over who has connected.
const idField, fingerprintField = "id", "fingerprint"

var errNotListed = errors.New("the key is not listed")

// sshConfig returns the rules for one handshake. There are no passwords, and
// the user name counts for nothing.
func (s *Server) sshConfig(log *slog.Logger) *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: version, MaxAuthTries: 20}
	for _, key := range s.hostKeys {
		config.AddHostKey(key)
	}
	// This is also asked about keys that are only offered. The library returns
	// the permissions of the one that signed, so nothing else may be remembered.
	config.PublicKeyCallback = func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if certificate, ok := key.(*ssh.Certificate); ok {
			key = certificate.Key
		}
		id, fingerprint := PlayerID(key), ssh.FingerprintSHA256(key)
		admitted, ok := s.allows(id, log)
		if !ok {
			log.Info("key not listed", "key", fingerprint)
			return nil, errNotListed
		}
		fields := map[string]string{idField: id, fingerprintField: fingerprint}
		if admitted.noTouchRequired {
			fields[noTouch] = ""
		}
		return &ssh.Permissions{Extensions: fields}, nil
	}
	if s.config.Allow != "" {
		config.BannerCallback = func(ssh.ConnMetadata) string { return privateBanner }
		return config
	}
	// A client tries this once it is out of keys. Nothing is asked, and it is a guest.
	config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	return config
}

// PlayerID returns what the log calls the player with a key, which is also the name of their folder.
func PlayerID(key ssh.PublicKey) string {
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:16])
}

// noTouch is both the option of authorized_keys and the extension by which the SSH library is told of it.
const noTouch = "no-touch-required"

// allowed is a key that gets in.
type allowed struct {
	id string
	// noTouchRequired lets a security key sign without being touched.
	noTouchRequired bool
}

// allows reads the list each time, so that an edit needs no restart. With no list, any key gets in as it is.
func (s *Server) allows(id string, log *slog.Logger) (allowed, bool) {
	if s.config.Allow == "" {
		return allowed{id: id, noTouchRequired: true}, true
	}
	keys, err := readAllowed(s.config.Allow)
	if err != nil {
		log.Error("allow list", "error", err)
	}
	if i := slices.IndexFunc(keys, func(key allowed) bool { return key.id == id }); i >= 0 {
		return keys[i], true
	}
	return allowed{}, false
}

// readAllowed returns the keys in an authorized_keys file. Its error
// names every line that is left out.
func readAllowed(path string) (keys []allowed, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the allow list cannot be read: %w", err)
	}
	for i, line := range strings.Split(string(textfile.FromUTF16(data)), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if key, fault := parseAllowed(line); fault != nil {
			if textfile.Check([]byte(line)) != nil { // only then, as a comment may be in any encoding
				fault = errors.New("this is not UTF-8 text: save the file as UTF-8")
			}
			err = errors.Join(err, fmt.Errorf("%s:%d: %w", path, i+1, fault))
		} else {
			keys = append(keys, key)
		}
	}
	return keys, err
}

// parseAllowed refuses the options that narrow who may use a key, as ignoring
// them would let in more than the operator meant. The rest, but for noTouch,
// limit what is never offered.
func parseAllowed(line string) (allowed, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return allowed{}, errors.New("expected a public key, such as the line in id_ed25519.pub")
	}
	entry := allowed{id: PlayerID(key)}
	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		if slices.Contains([]string{"from", "expiry-time", "cert-authority", "principals", "verify-required"}, name) {
			return allowed{}, fmt.Errorf("the option %s is not supported", name)
		}
		entry.noTouchRequired = entry.noTouchRequired || name == noTouch
	}
	return entry, nil
}
