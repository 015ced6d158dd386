import { join } from "node:path";
import { diskFolder } from "../files/disk";
import type { Folder } from "../files/folder";
import type { Channel } from "../protocol/channel";
import type { FileAddress, HostCalls } from "./messages";

export function pathOf({ folder, name }: FileAddress): string {
  return join(folder, name);
}

/** The folder that a file is in. It calls files by their bare names, which the host turns into URIs. */
export function folderOf({ folder, onDisk }: FileAddress, host: Channel<HostCalls>): Folder {
  const { read, peek, create, replace, remove } = onDisk ? diskFolder(folder) : hostFolder(folder, host);
  return {
    pathOf: (name) => name,
    read,
    peek,
    remove,
    create: (name, pieces) => host.call("beginWriting").then(() => create(name, pieces)),
    replace: (name, pieces) => host.call("beginWriting").then(() => replace(name, pieces)),
  };
}

function hostFolder(uri: string, host: Channel<HostCalls>): Omit<Folder, "pathOf"> {
  return {
    read: (name) => host.call("read", uri, name),
    peek: (name, length) => host.call("peek", uri, name, length),
    create: (name, pieces) => host.call("create", uri, name, pieces),
    replace: (name, pieces) => host.call("replace", uri, name, pieces),
    remove: (name) => host.call("remove", uri, name),
  };
}
