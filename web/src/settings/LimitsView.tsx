import { size } from "../base/format";
import { health } from "../shell/health";
import { Pending, useLoaded } from "../shell/loaded";
import { Command } from "../ui/Command";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { loadConfig, type Config } from "./config";
import { Group, Setting } from "./parts";

const seconds = (value: number) => `${value} s`;
const mebibytes = (value: number) => `${value} MiB`;
const onOrOff = (value: number) => (value ? "On" : "Off");

type Limit = [setting: string, name: string, show: (value: number) => string, remark?: string];

const LIMITS: Record<string, Limit[]> = {
  "Each run": [
    ["run_timeout", "Time", seconds, "Waiting for you to type does not count"],
    ["run_cpu_seconds", "Processor time", seconds],
    ["run_mem_mb", "Memory", mebibytes],
    ["run_max_output_bytes", "Output", size],
    ["run_max_code_bytes", "Code", size],
    ["run_fsize_mb", "One file", mebibytes],
    ["run_disk_mb", "All files", mebibytes],
    ["run_nproc", "Processes and threads", String],
    ["strict_imports", "Strict imports", onOrOff, "Refuses file, process and network modules"],
  ],
  Hone: [
    ["run_jobs", "Programs at once", String],
    ["search_seconds", "Search for a faulty line", seconds],
  ],
};

function LimitRow({ limit, config }: { limit: Limit; config: Config }) {
  const [setting, name, show, remark] = limit;
  const value = Number(config[setting]);
  const line = `${setting} = ${value}`;
  return (
    <tr>
      <th scope="row">
        {name} {remark && <small>{remark}</small>}
      </th>
      <td>{show(value)}</td>
      <td>
        <div class="limit-line">
          <code>{line}</code>
          <CopyButton text={line} />
        </div>
      </td>
    </tr>
  );
}

function Sandbox() {
  const sandbox = health.value?.sandbox;
  if (!sandbox) return null;
  const { tier, problem } = sandbox;
  return (
    <Setting
      name="Sandbox"
      text={tier !== "none" && "Your code runs without access to your own files or the network."}
      below={problem && <Notice tone="warning" text={problem} />}
    >
      <code>{tier}</code>
    </Setting>
  );
}

export function LimitsView() {
  const loaded = useLoaded(loadConfig);
  const config = loaded.value;
  if (!config) return <Pending loaded={loaded} what="the limits" />;
  return (
    <>
      <Group title="Running code">
        <Sandbox />
        <Setting
          name="To change a limit"
          text="Put its line in this file with your own number, and start Hone again. A variable such as `HONE_RUN_TIMEOUT` beats the file."
          below={<Command text={`${config.data_dir}/settings.ini`} />}
        />
      </Group>
      {Object.entries(LIMITS).map(([title, limits]) => (
        <Group key={title} title={title}>
          <table class="settings-table limits">
            <thead class="spoken">
              <tr>
                <th>Limit</th>
                <th>In force</th>
                <th>Line in settings.ini</th>
              </tr>
            </thead>
            <tbody>
              {limits.map((limit) => (
                <LimitRow key={limit[0]} limit={limit} config={config} />
              ))}
            </tbody>
          </table>
        </Group>
      ))}
    </>
  );
}
