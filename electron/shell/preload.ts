import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, PROOF_BYTES } from './bridge.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  async drop(file) {
    const start = new Uint8Array(await file.slice(0, PROOF_BYTES).arrayBuffer());
    await ipcRenderer.invoke('drop', { file: webUtils.getPathForFile(file as File), start });
  },
  onMenu: (listener) => void ipcRenderer.on('menu', (_, command) => listener(command)),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
  tell: (press) => ipcRenderer.send('tell', press),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
