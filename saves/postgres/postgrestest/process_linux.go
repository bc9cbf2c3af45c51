package postgrestest

import (
	"errors"
	"os"
	"syscall"
)

// nobody runs PostgreSQL for root, as which it refuses to run.
const nobody = 65534

// attributes also stop it if the test dies.
func attributes() *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		attr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attr
}

// handOver gives files to whoever runs PostgreSQL.
func handOver(paths ...string) (err error) {
	for i := 0; os.Geteuid() == 0 && i < len(paths); i++ {
		err = errors.Join(err, os.Chown(paths[i], nobody, nobody))
	}
	return err
}
