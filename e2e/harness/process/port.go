package process

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// These ports are below the range that kernels hand to outgoing connections, so a port stays free
// until its server binds it, and while that server restarts.
const firstPort, lastPort = 21000, 29999

// Address reserves a loopback address, against every group in every process, until Close.
func (g *Group) Address() (netip.AddrPort, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return netip.AddrPort{}, err
	}
	locks := filepath.Join(cache, "olmwave", "ports")
	if err := os.MkdirAll(locks, 0o750); err != nil {
		return netip.AddrPort{}, err
	}
	for port := uint16(firstPort); port <= lastPort; port++ {
		lock, err := os.Create(filepath.Join(locks, strconv.Itoa(int(port))))
		if err != nil {
			return netip.AddrPort{}, err
		}
		address := netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), port)
		if unix.Flock(int(lock.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil && bindable(address) {
			g.mu.Lock()
			g.portLocks = append(g.portLocks, lock)
			g.mu.Unlock()
			return address, nil
		}
		_ = lock.Close()
	}
	return netip.AddrPort{}, fmt.Errorf("no free port from %d to %d", firstPort, lastPort)
}

func bindable(address netip.AddrPort) bool {
	listener, err := net.Listen("tcp", address.String())
	return err == nil && listener.Close() == nil
}

// BlockPort keeps servers from binding a port until release is called. It binds the port without
// listening, so nothing can connect, and shares it with other callers of BlockPort.
func BlockPort(port int) (release func(), err error) {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	unix.CloseOnExec(fd)
	release = func() { _ = unix.Close(fd) }
	err = errors.Join(
		unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1),
		unix.Bind(fd, &unix.SockaddrInet4{Port: port}),
	)
	if err != nil && !errors.Is(err, unix.EADDRINUSE) {
		release()
		return nil, fmt.Errorf("blocking port %d: %w", port, err)
	}
	return release, nil
}
