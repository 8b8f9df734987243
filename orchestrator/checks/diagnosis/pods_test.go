package diagnosis

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// troubleWith returns what the chain says of db's pods at noon.
func troubleWith(t *testing.T, objects ...string) string {
	t.Helper()
	objects = append(objects, operator("phase: Installing, reason: InstallWaiting"),
		core("Deployment", "apps", "db, labels: {olm.owner: db.v1, olm.owner.kind: ClusterServiceVersion}", "spec: {selector: {matchLabels: {app: db}}}\nstatus: {replicas: 1, updatedReplicas: 1}"))
	found := survey(t, noon, objects...).Findings
	require.Len(t, found, 1)
	_, trouble, _ := strings.Cut(found[0].Chain, "0 of 1 pods")
	return strings.TrimPrefix(trouble, " ← ")
}

func podSince(name, created, status string) string {
	return core("Pod", "apps", fmt.Sprintf(`%s, labels: {app: db}, creationTimestamp: "2026-01-01T%s:00Z"`, name, created), "status: {"+status+"}")
}

func podWith(container string) string {
	return podSince("p", "11:00", "containerStatuses: [{name: m, image: db, "+container+"}]")
}

func run(code int, from, to string) string {
	return fmt.Sprintf(`{terminated: {exitCode: %d, reason: Error, startedAt: "2026-01-01T%s:00Z", finishedAt: "2026-01-01T%s:00Z"}}`, code, from, to)
}

func eventAt(at, kind, reason string, count int, message string) string {
	return core("Event", "apps", fmt.Sprint(strings.ToLower(reason), count), fmt.Sprintf(
		"type: %s\nreason: %s\ncount: %d\nmessage: %q\nlastTimestamp: \"2026-01-01T%s:00Z\"\ninvolvedObject: {kind: Pod, name: p}", kind, reason, count, message, at))
}

func TestWhatIsWrongWithAPod(t *testing.T) {
	const (
		backsOff = "state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s}}, lastState: "
		runs     = `state: {running: {startedAt: "2026-01-01T11:58:00Z"}}`
		noPull   = "ImagePullBackOff ← the node cannot pull db ← denied"
		exits    = "CrashLoopBackOff ← container m ends with exit code 1 (Error)"
		killed   = "CrashLoopBackOff ← container m is killed for failing its liveness probe ← Unhealthy: Liveness probe failed: timeout"
		unready  = "container m runs, but does not become ready"
	)
	pullFailed := eventAt("11:01", "Warning", "Failed", 1, `Failed to pull image "db": denied`)
	dead := eventAt("11:10", "Warning", "Unhealthy", 3, "Liveness probe failed: timeout")
	killedAt := func(at, container string) string {
		return eventAt(at, "Normal", "Killing", 5, "Container "+container+" failed liveness probe, will be restarted")
	}
	for name, c := range map[string]struct {
		objects []string
		want    string
	}{
		"a kill whose container is removed":     {[]string{podWith("restartCount: 4, " + runs), dead, killedAt("11:10", "m")}, killed},
		"a restart whose container is removed":  {[]string{podWith("restartCount: 1, " + runs)}, unready},
		"a pull that has just failed":           {[]string{podWith("state: {waiting: {reason: ErrImagePull, message: denied}}")}, noPull},
		"a pull that backs off":                 {[]string{podWith(`state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "db": ErrImagePull: denied'}}`)}, noPull},
		"the same on an older kubelet":          {[]string{podWith(`state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "db"'}}`), pullFailed}, noPull},
		"a crash that backs off":                {[]string{podWith(backsOff + run(1, "11:55", "11:56"))}, exits},
		"a crash that has just happened":        {[]string{podWith("state: " + run(1, "11:58", "11:59"))}, exits},
		"a crash that is about to happen again": {[]string{podWith(runs + ", lastState: " + run(1, "11:55", "11:56"))}, exits},
		"a start that fails":                    {[]string{podWith("state: {waiting: {reason: RunContainerError, message: no file}}, lastState: " + run(1, "11:55", "11:56"))}, exits},
		"a clean end, again and again":          {[]string{podWith("state: " + run(0, "11:58", "11:59"))}, strings.Replace(exits, "code 1", "code 0", 1)},
		"a new obstacle after a crash": {
			[]string{podWith("state: {waiting: {reason: CreateContainerConfigError, message: no secret}}, lastState: " + run(1, "11:55", "11:56"))}, "CreateContainerConfigError: no secret",
		},
		"a kill by a probe":                    {[]string{podWith(backsOff + run(1, "11:55", "11:56")), dead, killedAt("11:56", "m")}, killed},
		"the same once Events are throttled":   {[]string{podWith(backsOff + run(143, "11:55", "11:56")), dead, killedAt("11:10", "m")}, killed},
		"a crash long after a kill":            {[]string{podWith(backsOff + run(1, "11:55", "11:56")), dead, killedAt("11:10", "m")}, exits},
		"a kill of another container":          {[]string{podWith(backsOff + run(1, "11:55", "11:56")), dead, killedAt("11:56", "mesh")}, exits},
		"one restart, at the node's reboot":    {[]string{podWith(runs + ", lastState: " + run(255, "11:00", "11:57"))}, unready},
		"a pod that has only just been made":   {[]string{podSince("p", "12:00", "phase: Pending")}, ""},
		"a pod that stays pending":             {[]string{podSince("p", "11:00", "phase: Pending")}, "its pod is pending"},
		"a new pod beside one that has failed": {[]string{podWith("state: " + run(1, "11:58", "11:59")), podSince("q", "11:58", "phase: Pending")}, exits},
		"a probe that first found no listener": {
			[]string{podWith(runs), eventAt("11:58", "Warning", "Unhealthy", 9, "Readiness probe failed: 500"), eventAt("11:59", "Warning", "Unhealthy", 1, "Readiness probe failed: refused")},
			unready + " ← Unhealthy: Readiness probe failed: 500",
		},
		"an init container that is done": {
			[]string{podSince("p", "11:00", "initContainerStatuses: [{name: i, state: "+run(0, "11:00", "11:01")+"}], containerStatuses: [{name: m, "+runs+"}]")}, unready,
		},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, troubleWith(t, c.objects...)) })
	}
}

func TestLastWords(t *testing.T) {
	chatter := strings.Repeat("INFO starting a controller\n", 70)
	for want, log := range map[string]string{
		"":                       "",
		"no licence":             chatter + "no licence\n",
		"ERROR no table":         chatter + "ERROR no table\r\n",
		"F0101 no config":        "I0101 hello\nF0101 no config\n\n",
		"panic: nil map":         chatter + "panic: nil map\n[signal SIGSEGV: segmentation violation]\n\ngoroutine 1 [running]:\nmain.fail({0xc0, 0x1})\n\t/src/main.go:12 +0x1d\nexit status 2\n",
		`ERROR setup {"e": "x"}`: chatter + "ERROR\tsetup\t{\"e\": \"x\"}\nmain.main\n\t/workspace/main.go:123\nruntime.main\n\t/go/src/runtime/proc.go:250\n",
		"KeyError: 'size'":       "Traceback (most recent call last):\n  File \"main.py\", line 1\n    run()\nKeyError: 'size'\n",
		"Error: no manifests":    "Error: no manifests\nUsage:\n  cpb [flags]\n\nFlags:\n  -h, --help  help\n",
		"only indented":          "  only indented",

		"Caused by: java.net.ConnectException": "Exception in thread main\n\tat A.b(A.java:1)\nCaused by: java.net.ConnectException\n\tat C.d(C.java:2)\n\t... 3 more\n",
		"ERROR retrying … cannot open /data":   "ERROR retrying\n" + chatter + "cannot open /data\n",
	} {
		assert.Equal(t, want, lastWords(log))
	}
	assert.Regexp(t, `^error: (wrapped: )+.* … .*the disk is full$`, lastWords("error: "+strings.Repeat("wrapped: ", 200)+"the disk is full"))
}

func TestSteady(t *testing.T) {
	for _, same := range [][2]string{
		{"2026/01/01 11:59:59.123456 ERROR no table", "2026/01/02 00:00:10.654321 ERROR no table"},
		{`{"ts":"2026-01-01T11:00:00Z","msg":"no table"}`, `{"ts":"2026-01-02T11:05:00Z","msg":"no table"}`},
		{`{"ts":1.7672652e+09,"msg":"no table"}`, `{"ts":1.76726551e+09,"msg":"no table"}`},
		{`{"ts":1767265200.25,"msg":"no table"}`, `{"ts":1767265510.5,"msg":"no table"}`},
		{"F0101 23:59:59.000001 1 main.go:12] no table", "F0102 00:05:00.000002 1 main.go:12] no table"},
		{"read udp 10.0.0.5:41234->10.0.0.1:53: timeout after 1.5s", "read udp 10.0.0.17:5123->10.0.0.1:53: timeout after 980ms"},
		{"denied, request 6f1c2a3e-0b1d-4c55-9e0a-5d2b7c9e1f00", "denied, request 00aa2a3e-aaaa-4c55-9e0a-000000000001"},
		{"skipping /var/run/..2026_01_01_11_00_39.2733174164", "skipping /var/run/..2026_01_01_11_01_57.291526434"},
		{`FailedCreate: pods "j-x7k2p" is forbidden`, `FailedCreate: pods "j-bcdfg" is forbidden`},
	} {
		assert.Equal(t, "now ← "+same[0], Steady("now ← "+same[1], "before ← "+same[0]))
	}
	for _, other := range [][2]string{
		{"11:00:00 no table", "11:05:00 no column"},
		{"exit code 1", "exit code 2"},
		{"statuscode: 500", "statuscode: 503"},
		{"has 0 of 3 pods", "has 2 of 3 pods"},
		{"needs db 4.16.1", "needs db 4.16.2"},
		{"needs db 4.16.0-202501150000", "needs db 4.16.0-202502150000"},
		{"needs db 1.2.3.4", "needs db 1.2.3.5"},
		{"cannot pull db@sha256:0123456789ab", "cannot pull db@sha256:ba9876543210"},
	} {
		assert.Equal(t, "now ← "+other[1], Steady("now ← "+other[1], "now ← "+other[0]))
	}
	assert.Equal(t, "12:00:00", Steady("12:00:00", ""))
}
