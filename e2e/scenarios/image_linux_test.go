package scenarios

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/deploy/packaging"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestImageRunsAsItsDeploymentSays(t *testing.T) {
	s := scenario.New(t)
	builder := packaging.Builder{Version: "v0.0.0-test", Checkout: toolchain.Root(), Dir: t.TempDir(), KeepPaths: true}
	index, err := builder.Image(t.Context(), hostPlatform)
	require.NoError(t, err)

	archive, err := builder.Save(index)
	require.NoError(t, err)
	tree := t.TempDir()
	succeed(t, exec.CommandContext(t.Context(), "tar", "-xf", archive, "-C", tree))
	saved, err := layout.ImageIndexFromPath(tree)
	require.NoError(t, err)
	require.NoError(t, validate.Index(saved))

	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	_, err = builder.Destination("team/olmwave")
	require.ErrorContains(t, err, "names no registry")
	tag, err := builder.Destination(server.Listener.Addr().String() + "/olmwave")
	require.NoError(t, err)
	pushed, err := builder.Push(t.Context(), index, tag)
	require.NoError(t, err)

	var deployment appsv1.Deployment
	require.NoError(t, yaml.Unmarshal([]byte(rendered(t, toolchain.Kubectl, "kustomize", builder.Dir)["Deployment/olmwave"]), &deployment))
	container := deployment.Spec.Template.Spec.Containers[0]
	require.Equal(t, strings.Replace(pushed, ":v0.0.0-test", "", 1), container.Image)
	image, err := remote.Image(tag, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}))
	require.NoError(t, err)

	daemon, health := runContainer(t, s, image, container)
	s.Must(daemon.Await(s.Context(), func() bool { return answers("http://" + health + container.ReadinessProbe.HTTPGet.Path) }))
	require.True(t, answers("http://"+health+container.LivenessProbe.HTTPGet.Path))
	require.Contains(t, daemon.Log(), "v0.0.0-test")

	s.Rollout("zones", `
operators: [{namespace: apps, package: db, wave: 1, version: latest}]
windows: [{schedule: "0 12 29 2 *", duration: 1s, timeZone: Asia/Kolkata}]`)
	report := s.WaitReport("zones", "the next window", func(r *status.Report) bool { return r.NextWindow != nil })
	require.Equal(t, "06:30:00", report.NextWindow.UTC().Format(time.TimeOnly))
	daemon.Signal(syscall.SIGTERM)
	require.Zero(t, daemon.Wait(), daemon.Log())
}

// runContainer does what a kubelet would: it runs an image's entrypoint as its user, with
// nothing for a root directory but its layers and the ServiceAccount's credentials.
func runContainer(t *testing.T, s *scenario.Scenario, image v1.Image, container corev1.Container) (p *process.Process, healthAddress string) {
	t.Helper()
	root := t.TempDir()
	unpack := exec.CommandContext(t.Context(), "tar", "-xf", "-", "-C", root)
	unpack.Stdin = mutate.Extract(image)
	succeed(t, unpack)
	credentials := filepath.Join(root, "var/run/secrets/kubernetes.io/serviceaccount")
	require.NoError(t, os.MkdirAll(credentials, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(credentials, "token"), []byte(tokenOf(s, cluster.DaemonNamespace, cluster.DaemonServiceAccount)), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(credentials, "ca.crt"), s.Config.CAData, 0o600))

	config, err := image.ConfigFile()
	require.NoError(t, err)
	var uid, gid int
	_, err = fmt.Sscanf(config.Config.User, "%d:%d", &uid, &gid)
	require.NoError(t, err)
	require.NotZero(t, uid)
	api, err := url.Parse(s.Config.Host)
	require.NoError(t, err)
	health, err := s.Processes.Address()
	s.Must(err)
	metrics, err := s.Processes.Address()
	s.Must(err)

	// There is no pod network, so its ports become ones on loopback.
	expand := strings.NewReplacer("$("+container.Env[0].Name+")", cluster.DaemonNamespace, ":8080", metrics.String(), ":8081", health.String())
	args := slices.Concat(config.Config.Entrypoint, container.Args)
	for i := range args {
		args[i] = expand.Replace(args[i])
	}
	p, err = s.Processes.Start(&exec.Cmd{
		Path: args[0], Args: args, Dir: "/",
		Env: []string{"KUBERNETES_SERVICE_HOST=" + api.Hostname(), "KUBERNETES_SERVICE_PORT=" + api.Port()},
		SysProcAttr: &syscall.SysProcAttr{
			Chroot: root, Cloneflags: syscall.CLONE_NEWUSER,
			UidMappings: []syscall.SysProcIDMap{{ContainerID: uid, HostID: os.Getuid(), Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{ContainerID: gid, HostID: os.Getgid(), Size: 1}},
		},
	})
	if errors.Is(err, os.ErrPermission) {
		t.Skip("needs user namespaces:", err)
	}
	s.Must(err)
	t.Cleanup(p.Kill)
	return p, health.String()
}
