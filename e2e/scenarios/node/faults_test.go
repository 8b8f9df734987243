package node

import (
	"path/filepath"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/podfault"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/widget"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
)

func withPod(change func(*corev1.PodSpec)) func(catalog.Bundles) catalog.Bundles {
	return func(b catalog.Bundles) catalog.Bundles { return b.Inline().MutatePods(change) }
}

func tooLarge(pod *corev1.PodSpec) {
	pod.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1Pi")}
}

func withoutScheduler(pod *corev1.PodSpec) { pod.SchedulerName = "absent" }

// bindFirstPod gives a namespace's pod to the node that runs the daemon, as a scheduler would that thinks it has room.
func bindFirstPod(s *scenario.Scenario, namespace string) {
	s.T.Helper()
	s.Eventually("a pod in "+namespace, func() bool { return len(s.Pods(namespace, "")) > 0 })
	binding := &corev1.Binding{
		ObjectMeta: metav1.ObjectMeta{Name: s.Pods(namespace, "")[0].Name},
		Target:     corev1.ObjectReference{Kind: "Node", Name: s.Pods(cluster.DaemonNamespace, "")[0].Spec.NodeName},
	}
	s.Must(s.Kube.CoreV1().Pods(namespace).Bind(s.Context(), binding, metav1.CreateOptions{}))
}

// onARealNode are the faults that only a real scheduler, kubelet or program shows.
var onARealNode = []podfault.Fault{
	{
		Name: "relapse", Says: `keeps failing soon after it starts ← CrashLoopBackOff ← container manager is killed for failing its liveness probe ← Unhealthy: .*`,
		Release: func(b catalog.Bundles) catalog.Bundles {
			return podfault.Behaving(node.Hang)(b).MutatePods(func(pod *corev1.PodSpec) { pod.Containers[0].ReadinessProbe = nil })
		},
	},
	{
		Name: "startup", Says: `0 of 1 pods ← CrashLoopBackOff ← container manager is killed for failing its startup probe ← Unhealthy: Startup probe failed: .*deadline exceeded.*`,
		Release: func(b catalog.Bundles) catalog.Bundles {
			return podfault.Behaving(node.Hang)(b).MutatePods(func(pod *corev1.PodSpec) { pod.Containers[0].StartupProbe = pod.Containers[0].LivenessProbe })
		},
	},
	{
		Name: "init", Says: `0 of 1 pods ← CrashLoopBackOff ← container migrate ends with exit code 1 \(Error\)`,
		Release: withPod(func(pod *corev1.PodSpec) {
			pod.InitContainers = []corev1.Container{{Name: "migrate", Image: pod.Containers[0].Image, Args: []string{"--fault=crash"}}}
		}),
	},
	{
		Name: "config", Says: `0 of 1 pods ← CreateContainerConfigError: configmap "settings" not found`,
		Release: func(b catalog.Bundles) catalog.Bundles { return needingConfigMap(b, "settings") },
	},
	{
		Name: "volume", Says: `0 of 1 pods ← ContainerCreating ← FailedMount: .*secret "tls" not found`,
		Release: withPod(func(pod *corev1.PodSpec) {
			pod.Volumes = []corev1.Volume{{Name: "tls", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "tls"}}}}
			pod.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "tls", MountPath: "/tls"}}
		}),
	},
	{
		// The controller manager waits two minutes for the driver, which is less than five restarts take.
		Name: "driverless", Release: podfault.MountingClaim, Prepare: podfault.CreateVolume,
		Says: `0 of 1 pods ← ContainerCreating ← FailedAttachVolume: AttachVolume.Attach failed for volume "driverless" : timed out waiting for external-attacher .*`,
	},
	{
		// The second node is the lost one, which holds a volume.
		Name: "large", Release: withPod(tooLarge),
		Says: `0 of 1 pods ← Unschedulable: 0/2 nodes are available: 1 Insufficient memory, 1 node\(s\) were unschedulable.*`,
	},
	{Name: "pending", Release: withPod(withoutScheduler), Says: `0 of 1 pods ← its pod is pending`},
	{
		// The test binds only the first pod, since the ReplicaSet would replace rejected ones without end.
		Name: "rejected", Says: `0 of 1 pods ← OutOfmemory: Pod was rejected: Node didn't have enough resource: memory.*`,
		Release: withPod(func(pod *corev1.PodSpec) {
			tooLarge(pod)
			withoutScheduler(pod)
		}),
	},
	{
		Name: "quota", Release: catalog.Bundles.Inline, Says: `0 of 1 pods ← FailedCreate: pods "\S+" is forbidden: exceeded quota.*`,
		Prepare: func(s *scenario.Scenario, name string) {
			s.Apply(`{apiVersion: v1, kind: ResourceQuota, metadata: {namespace: %s, name: none}, spec: {hard: {pods: 0}}}`, name)
		},
	},
	{
		Name: "malformed", Reason: diagnosis.BundleUnpackFailed,
		Release: func(b catalog.Bundles) catalog.Bundles { return b.Unpacking(node.Crash) },
		Says:    `has failed ← BackoffLimitExceeded: [^←]+ ← container pull ends with exit code 1 \(Error\) ← .*no such file or directory`,
	},
	{
		Name: "unmirrored", Reason: diagnosis.BundleUnpackFailed,
		Release: func(b catalog.Bundles) catalog.Bundles { return b.Unpacking(node.FailToPull) },
		Prepare: func(s *scenario.Scenario, name string) {
			s.Patch(scenario.Object("operators.coreos.com/v1", "OperatorGroup", name, name), `metadata: {annotations: {operatorframework.io/bundle-unpack-timeout: 60s}}`)
		},
		Says: `has failed ← DeadlineExceeded: [^←]+ ← ImagePullBackOff ← the node cannot pull registry.test/unmirrored-bundle\S+ ← .*not found`,
	},
	{
		Name: "garbled", Reason: diagnosis.CatalogUnreachable, Release: catalog.Bundles.Inline,
		Prepare: func(s *scenario.Scenario, name string) {
			_, err := s.NewCatalog(name, name).ServeImage(s.Context(), []byte(`{"schema": "olm.package"`))
			s.Must(err)
		},
		Says: `CrashLoopBackOff ← container registry-server ends with exit code 1 \(Error\) ← .*unexpected EOF.*`,
	},
}

// awaitingLock is the widget operator, whose new pod is not ready without the lock that the old one keeps.
var awaitingLock = podfault.Fault{Name: "widgets", Says: `0 of 1 pods of the new version ← container manager runs, but does not become ready ← Unhealthy: .*statuscode: 500`}

func TestEachFaultOfARealPodHasOneChain(t *testing.T) {
	a := newAdmin(t)
	a.install(withKustomize, "v1.0.0")
	a.Publish(widget.Releases([]string{"1.0.0"}), widget.Broken(widget.Releases([]string{"1.1.0"}), widget.AwaitsLock))
	installWidgets(a.Scenario)
	// In this order, the lost node is there before the scheduler counts the nodes for the large pod.
	faults := slices.Concat(podfault.OnAnyNode, onARealNode)
	entries, reports := podfault.Subscribe(a.Scenario, faults), podfault.Record(a.Scenario)
	a.Rollout("r", "mode: Enforce\nstallAfter: 20s\noperators:\n%s- {wave: 1, namespace: widgets, package: widget-operator, version: 1.1.0}", entries)
	bindFirstPod(a.Scenario, "rejected")

	faults = append(faults, awaitingLock)
	reports.WaitNamed(faults)
	for _, name := range []string{"crash", "end", "start", "hang", "relapse", "startup"} {
		a.Eventually("the kubelet to have gone round its loop five times for "+name, func() bool {
			return a.Pods(name, "")[0].Status.ContainerStatuses[0].RestartCount >= 5
		})
	}
	reports.RequireOneChain(faults)

	// Without the daemon, the command finds the same, and so it does in a dump.
	// It has no memory of the last try, so it says less of a Job that is being tried again.
	faults = slices.DeleteFunc(faults, func(f podfault.Fault) bool { return f.Reason == diagnosis.BundleUnpackFailed })
	podfault.RequireDiagnosed(a.Scenario, faults)
	dump := filepath.Join(t.TempDir(), "dump.yaml")
	a.CLI("diagnose", "--collect", dump)
	podfault.RequireDiagnosed(a.Scenario, faults, "-f", dump)
}
