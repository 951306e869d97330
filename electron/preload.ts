import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './api.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke('request', name, input),
  onMenu: (listener) => void ipcRenderer.on('menu', (_, command) => listener(command)),
  onNews: (listener) => void ipcRenderer.on('news', (_, news) => listener(news)),
  tell: (press) => ipcRenderer.send('tell', press),
};

contextBridge.exposeInMainWorld('sandtable', bridge);
